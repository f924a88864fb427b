import type { Area } from "../../src/sheet-content";
import { ExcelError } from "./book";
import type { Sheet } from "./sheet";

/** One object of Excel's model, with the members that the host has, under their names on the wire. */
export interface HostObject {
  type: string;
  id?: string;
  sheet?: Sheet;
  area?: Area;
  get?: Record<string, () => unknown>;
  set?: Record<string, (value: never) => unknown>;
  call?: Record<string, (...args: never[]) => unknown>;
  items?: () => HostObject[];
}

/** Excel on the web's limit on a request, and on a response. */
const LARGEST_PAYLOAD = 5_000_000;
const ACTION = { instantiate: 1, query: 2, method: 3, set: 4, trace: 5 };
const PATH = { root: 1, newObject: 2, method: 3, property: 4, indexer: 5, reference: 6 };

function member(object: HostObject, kind: "get" | "set" | "call", name: string) {
  const found = Object.entries(object[kind] ?? {}).find(([key]) => key.toLowerCase() === name.toLowerCase());
  if (!found) throw new Error(`The fake host does not model ${kind} ${object.type}.${name}.`);
  return { name: found[0], run: found[1] as (...args: unknown[]) => never };
}

/** Runs the batches that `context.sync()` sends, for one page. */
export class Requests {
  private references = new Map<string, HostObject>();
  private nextReference = 1;
  private workbook: HostObject;

  /** @param services The objects that office.js creates by name. */
  constructor(
    workbook: HostObject,
    private services: Record<string, HostObject>,
  ) {
    const call = {
      ...workbook.call,
      _GetObjectByReferenceId: (id: string) => this.references.get(id),
      _RemoveReference: (id: string) => void this.references.delete(id),
    };
    this.workbook = { ...workbook, call };
  }

  answer(request: string): string {
    if (Buffer.byteLength(request) > LARGEST_PAYLOAD) throw new ExcelError("RequestPayloadSizeLimitExceeded");
    const { Actions, ObjectPaths } = JSON.parse(request);
    const objects = new Map<number, HostObject>();
    const argumentsOf = ({ ArgumentInfo: info }) =>
      (info?.Arguments ?? []).map((value, i) => (info.ReferencedObjectPathIds?.[i] ? resolve(value) : value));
    const resolve = (id: number): HostObject => {
      if (!objects.has(id)) objects.set(id, this.follow(ObjectPaths[id], resolve, argumentsOf(ObjectPaths[id])));
      return objects.get(id)!;
    };

    const response = { Results: [] as object[], TraceIds: [] as number[] };
    for (const action of Actions) {
      const isTrace = action.ActionType === ACTION.trace;
      if (isTrace) response.TraceIds.push(action.Id);
      const value = isTrace ? null : this.perform(action, resolve(action.ObjectPathId), argumentsOf(action));
      response.Results.push({ ActionId: action.Id, Value: value });
    }
    const json = JSON.stringify(response);
    if (Buffer.byteLength(json) > LARGEST_PAYLOAD) throw new ExcelError("ResponsePayloadSizeLimitExceeded");
    return json;
  }

  private follow(path, resolve: (id: number) => HostObject, args: unknown[]): HostObject {
    const { ObjectPathType: type, Name: name, ParentObjectPathId: parent } = path;
    if (type === PATH.root) return this.workbook;
    if (type === PATH.newObject && this.services[name]) return this.services[name];
    if (type === PATH.reference && this.references.has(name)) return this.references.get(name)!;
    if (type === PATH.property) return member(resolve(parent), "get", name).run();
    if (type === PATH.method) return member(resolve(parent), "call", name).run(...args);
    if (type === PATH.indexer) return member(resolve(parent), "call", "GetItem").run(...args);
    throw new Error(`The fake host does not model the path ${JSON.stringify(path)}.`);
  }

  private perform(action, object: HostObject | null, args: unknown[]): unknown {
    if (object === null) return null;
    const { ActionType: type, Name: name } = action;
    if (type === ACTION.instantiate) return this.identify(object);
    if (type === ACTION.query) return this.query(object, action.QueryInfo);
    if (type === ACTION.method) return member(object, "call", name).run(...args);
    if (type === ACTION.set) return void member(object, "set", name).run(...args);
    throw new Error(`The fake host does not model the action ${JSON.stringify(action)}.`);
  }

  private identify(object: HostObject): object {
    if (!object.call?._KeepReference) return { Id: object.id };
    const id = `reference-${this.nextReference++}`;
    this.references.set(id, object);
    return { _ReferenceId: id };
  }

  private query(object: HostObject, { Select, Top }: { Select?: string[]; Top?: number }): object {
    if (!Select) throw new Error(`The add-in loaded every property of a ${object.type}.`);
    if (object.items) {
      const select = Select.map((name) => name.replace(/^items\//, ""));
      const items = object.items().slice(0, Top);
      return { _Items: items.map((item) => ({ Id: item.id, ...this.query(item, { Select: select }) })) };
    }
    return Object.fromEntries(Select.map((name) => member(object, "get", name)).map(({ name, run }) => [name, run()]));
  }
}
