#include "sendmore/generate.hpp"

#include "creating/generator.hpp"

namespace sendmore {

bool generate(const Recipe& recipe, const std::function<bool(const std::string&)>& visit,
              const GenerateOptions& options) {
  const creating::Generator generator(recipe);
  creating::Position position;
  return generator.run({.threads = options.threads,
                        .budget = Budget(options.timeout, options.cancel),
                        .describe = [](const creating::Made& made) { return made.text; },
                        .take = visit},
                       position);
}

}  // namespace sendmore
