import "./Trophy.css";

export function Trophy() {
  return (
    <svg class="trophy" viewBox="0 0 64 72" aria-hidden="true">
      <path
        d="M16 11H5v6c0 9 6 14 15 15M48 11h11v6c0 9-6 14-15 15"
        fill="none"
        stroke="#e0a01e"
        stroke-width="4"
      />
      <path d="M28 40h8v10l7 7H21l7-7z" fill="#e0a01e" />
      <path d="M14 3h36v19c0 13-8 22-18 22s-18-9-18-22z" fill="#ffc83d" />
      <path d="M18 7h4v15c0 6 1 10 4 15-5-3-8-8-8-15z" fill="#ffe9a8" />
      <path d="m33 12 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L24 19l6-1z" fill="#b9770e" />
      <rect x="15" y="57" width="34" height="12" rx="2" fill="#7d4620" />
      <rect x="24" y="61" width="16" height="4" rx="1" fill="#ffc83d" />
    </svg>
  );
}
