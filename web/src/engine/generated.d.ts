// What Emscripten writes into web/generated.
declare module "*/generated/sendmore.js" {
  interface Options {
    onPost: (json: string) => void;
    instantiateWasm: (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => object;
  }
  interface Exports {
    stringToNewUTF8: (text: string) => number;
    _sendmore_answer: (pointer: number) => void;
    _free: (pointer: number) => void;
  }
  export default function load(options: Options): Promise<Exports>;
}
