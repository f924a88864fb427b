export interface BootState {
  /** Requirement set to version. */
  supported: Record<string, string>;
  settings: Record<string, string>;
  /** As 0xRRGGBB. */
  background?: number;
  hidden: boolean;
}

/**
 * Runs in the page before office.js, and gives it the private hooks of Excel for Windows. It is sent as source
 * text, so it can use nothing from outside itself. The `fakeExcel…` functions lead back to the test.
 */
export function installHooks(state: BootState) {
  // office.js keeps a copy of the settings there, which would hide a save that failed.
  if (location.protocol === "http:") sessionStorage.clear();
  // A new page may start with the focus or the pointer in it, which a closed pane cannot have.
  for (const type of state.hidden ? ["focus", "pointerenter"] : [])
    addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
  const page = window as never as Record<string, (...args: unknown[]) => Promise<never>>;
  const handlers = new Map<number, (id: number, payload: unknown) => void>();
  const safeArray = (value: unknown) =>
    Array.isArray(value)
      ? Object.assign(value.map(safeArray), { toArray: () => value.map(safeArray), dimensions: () => 1 })
      : value;

  const context = {
    GetAppType: () => 1,
    GetSolutionRef: () => "leeway",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetAppUILocale: () => "en-US",
    GetAppDataLocale: () => "en-US",
    GetDocUrl: () => "",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 0,
    GetInitialDisplayMode: () => (state.hidden ? 1 : 2),
    GetSupportedMatrix: () => JSON.stringify(state.supported),
    GetOfficeThemeInfo: () => JSON.stringify({ bodyBackgroundColor: state.background }),
    GetSettings: () => ({
      Read(keys: string[], values: string[]) {
        keys.push(...Object.keys(state.settings));
        values.push(...Object.values(state.settings));
      },
      RefreshAsync: (done) => page.fakeExcelSettings().then((latest) => done((state.settings = latest))),
      WriteAsync: (keys, values, done) => page.fakeExcelSave(keys, values).then(done),
    }),
  };

  Object.assign(window, {
    fakeExcelFire: (id: number, payload: unknown) => handlers.get(id)?.(id, safeArray(payload)),
    external: {
      GetHostInfo: () => "Excel$Win32$16.01$en-US$$$disableLogging$3",
      GetLoggingAllowed: () => false,
      GetContext() {
        // Makes office.js reject any call above the supported requirement sets.
        if (typeof OfficeExtension !== "undefined")
          Object.assign(OfficeExtension["CommonUtility"], { _doApiNotSupportedCheck: true });
        return context;
      },
      RegisterEvent(id, _target, handler, done) {
        handlers.set(id, handler);
        done(safeArray([0]));
      },
      Execute: (id, params, done) =>
        page.fakeExcelExecute(id, params[0]).then((json) => done(safeArray([0, [200, [], json]]))),
    },
  });
}
