// Runs the engine off the page's thread. It answers one request at a time, in JSON.

import load from "../../generated/sendmore.js";

let engine: ReturnType<typeof load> | undefined;

async function answer(module: WebAssembly.Module, request: string) {
  engine ??= load({
    onPost: (json) => postMessage(json),
    instantiateWasm: (imports, receive) => {
      WebAssembly.instantiate(module, imports).then(receive, reportError);
      return {};
    },
  });
  const { stringToNewUTF8, _sendmore_answer, _free } = await engine;
  const pointer = stringToNewUTF8(request);
  _sendmore_answer(pointer);
  _free(pointer);
}

onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; request: string }>) => {
  answer(data.module, data.request).catch(reportError);
};
