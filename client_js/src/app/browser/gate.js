// Starts the page, or says that this browser can't run it. Every browser must be able to read this
// file, so it is ES5, and its APIs are as old.
(function () {
  var script = document.getElementById("gate");
  // The newest things that the page can't do without. They came to Safari in 15.4.
  if (Object.hasOwn && [].at && window.HTMLDialogElement) {
    var page = document.createElement("script");
    page.type = "module";
    page.src = script.getAttribute("data-page");
    document.head.appendChild(page);
    // The first use of these loads the browser's data on languages. Now the page is only waiting.
    new Intl.NumberFormat().format(0);
    new Intl.PluralRules().select(0);
    new Intl.ListFormat().format([]);
    return;
  }
  var sentence = document.body.appendChild(document.createElement("p"));
  sentence.className = "unable";
  sentence.textContent = script.getAttribute("data-too-old");
  document.documentElement.lang = script.getAttribute("data-lang");
})();
