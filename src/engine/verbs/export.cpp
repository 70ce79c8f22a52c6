#include "engine/puzzles.hpp"
#include "showing/programs/programs.hpp"

namespace sendmore::engine {

Exported export_program(const Puzzle& puzzle, const ExportRequest& request,
                        const Session& /*session*/) {
  return {puzzle, programs::write_program(model_of(puzzle), request.language)};
}

Written write(const Exported& reply, Form /*form*/, const Style& style, const Write& out) {
  out(reply.program);
  return {Status::done, texts_of(model_of(reply.puzzle).notes, style.wording)};
}

}  // namespace sendmore::engine
