import { OFFICE_CDN, expect, test } from "../../fake-excel/fixture";

const HOST_INFO = "Excel$Web$16.00$en-US$$$disableLogging$3";

/** Runs in the page that frames the pane, as Excel on the web does. It answers as far as the first request for cells. */
function frameThePane(source: string) {
  const context = {
    _id: "leeway",
    _appName: 16,
    _appVersion: 16,
    _appUILocale: "en-US",
    _dataLocale: "en-US",
    _docUrl: "",
    _clientMode: 1,
    _settings: [],
    _reason: "inserted",
    _initialDisplayMode: 2,
    _requirementMatrix: JSON.stringify({ excelapi: "1.11", sharedruntime: "1.1", delayforcelledit: "1.1" }),
  };
  window["requests"] = "";
  addEventListener("message", ({ data, source, origin }) => {
    window["requests"] += data;
    const request = JSON.parse(data);
    const wantsContext = request._actionName === "ContextActivationManager_getAppContextAsync";
    const wantsEvents = request._actionType === 1;
    if (!wantsContext && !wantsEvents) return;
    const response = {
      ...request,
      _messageType: 1,
      _responseType: 0,
      _errorCode: 0,
      _data: wantsContext ? context : true,
    };
    source!.postMessage(JSON.stringify(response), { targetOrigin: origin });
  });
  document.body.append(Object.assign(document.createElement("iframe"), { src: source, width: 320, height: 700 }));
}

/** Stands in for the frame from which office.js learns that the user trusts a host that it does not know. */
const TRUST_FRAME = `<script>onmessage = ({ source, origin }) => source.postMessage('{"hostUserTrusted":true}', origin)</script>`;

test("starts in Excel on the web, where office.js waits for a frame of its own", async ({ page, requested, site }) => {
  const violations: string[] = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  await page.route(`${OFFICE_CDN}AgaveErrorUX/*`, (route) =>
    route.fulfill({ contentType: "text/html", body: TRUST_FRAME }),
  );
  await page.route(`${site.url}/excel`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("excel");
  await page.evaluate(frameThePane, `taskpane.html?_host_Info=${HOST_INFO}#&_xdm_Info=talk|leeway|${site.url}/excel`);

  await expect(page.frameLocator("iframe").getByRole("tab", { name: "Help" })).toBeVisible();
  await expect.poll(() => page.evaluate(() => window["requests"])).toContain("_RegisterDataChangedEvent");
  expect(requested).toEqual(
    expect.arrayContaining(["excel-web-16.00.js", "AgaveErrorUX/index.html"].map((file) => OFFICE_CDN + file)),
  );
  expect(violations).toEqual([]);
});
