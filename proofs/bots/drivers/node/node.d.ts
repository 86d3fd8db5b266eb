// What the driver uses of Node.js, so that its types can be checked with no package of definitions.
declare const process: {
  env: Record<string, string | undefined>;
  stderr: object;
  exit(code: number): never;
};
declare const performance: object;
declare function require(name: string): any;
declare module "child_process";
declare module "crypto";
declare module "fs";
declare module "inspector";
declare module "module";
declare module "os";
declare module "stream";
declare module "timers";
declare module "url";
declare module "util";
declare module "v8";
declare module "vm";
declare module "worker_threads";

interface CallSite {
  getFileName(): string | undefined;
  getLineNumber(): number;
  getPosition(): number;
}

interface ErrorConstructor {
  prepareStackTrace?: (error: unknown, sites: CallSite[]) => unknown;
  captureStackTrace(target: object, above: Function): void;
}

declare class TextDecoder {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}
