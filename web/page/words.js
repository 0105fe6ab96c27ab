// Puts the page's words into the player's language. "make web" takes them from the game's catalogues.

// translations has the sentences of each language but English, by its tag.
const translations = JSON.parse(document.body.dataset.words);
let language = "en";

function t(sentence, ...values) {
  let next = 0;
  const fill = (mark, place) => (mark === "%%" ? "%" : values[place ? place - 1 : next++]); // a translator reorders with %[2]s
  return (translations[language]?.[sentence] ?? sentence).replace(/%%|%(?:\[(\d)\])?s/g, fill);
}

const number = (value, style) => value.toLocaleString(language, style);
const percent = (share) => number(Math.floor(100 * share) / 100, { style: "percent" });

// chooseLanguage goes by the address, the game's setting and the browser, in that order.
function chooseLanguage() {
  const base = (tag) => String(tag).toLowerCase().split(/[-_.]/)[0];
  const known = ["en", ...Object.keys(translations)];
  const wishes = [new URLSearchParams(location.search).get("lang"), storedLanguage(), ...navigator.languages];
  return wishes.map((wish) => known.find((tag) => base(tag) === base(wish))).find(Boolean) ?? "en";
}

function storedLanguage() {
  try {
    return JSON.parse(localStorage["lanternfall/settings.json"]).language;
  } catch {
    return null; // there are no settings yet, or storage is blocked
  }
}
