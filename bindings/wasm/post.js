// The one function that the engine imports. Emscripten reads this file when it links.
addToLibrary({
  sendmore_post__deps: ["$UTF8ToString"],
  sendmore_post: (json) => Module["onPost"](UTF8ToString(json)),
});
