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
    return;
  }
  var wanted = (navigator.languages || [navigator.language || ""]).concat("en");
  var language = wanted
    .map(function (tag) {
      return tag.split("-")[0].toLowerCase();
    })
    .filter(function (code) {
      return code in TOO_OLD;
    })[0];
  var sentence = document.body.appendChild(document.createElement("p"));
  sentence.className = "unable";
  sentence.textContent = TOO_OLD[language];
  document.documentElement.lang = language;
})();
