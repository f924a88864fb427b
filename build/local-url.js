/** Where `npm run excel` serves the add-in, as in manifest.xml. `leeway publish` replaces it with the real address. */
module.exports = { LOCAL_URL: "https://localhost:3000" };
