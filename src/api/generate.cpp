#include "sendmore/generate.hpp"

#include "generate/generator.hpp"

namespace sendmore {

bool generate(const Recipe& recipe, const std::function<bool(const std::string&)>& visit,
              const GenerateOptions& options) {
  const generating::Generator generator(recipe);
  generating::Position position;
  return generator.run({.threads = options.threads,
                        .budget = Budget(options.timeout, options.cancel),
                        .describe = [](const generating::Made& made) { return made.text; },
                        .take = visit},
                       position);
}

}  // namespace sendmore
