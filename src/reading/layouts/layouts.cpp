#include "reading/layouts/layouts.hpp"

#include <algorithm>
#include <array>

#include "sendmore/error.hpp"

namespace sendmore::reading {

namespace {

constexpr std::array drawn_layouts{
    &sum_layout,
    &multiplication_layout,
    &side_division_layout,
    &bracket_division_layout,
    &dutch_division_layout,
    &german_division_layout,
    &root_layout,
};

}  // namespace

bool is_heading(Cells line) {
  return std::ranges::any_of(drawn_layouts, [line](const DrawnLayout* layout) {
    return layout->heads != nullptr && layout->heads(line);
  });
}

Shapes shapes_of(GridView grid, const Context& context) {
  const GridLine* const heading = heading_of(grid);
  Shapes shapes;
  std::optional<InputError> misfit;
  for (const DrawnLayout* const layout : drawn_layouts) {
    const bool applies = layout->heads == nullptr
                             ? heading == nullptr
                             : heading != nullptr && layout->heads(heading->cells);
    if (!applies) continue;
    try {
      Shapes offered = layout->offer(grid, context);
      if (shapes.all.empty()) shapes.advice = offered.advice;
      std::ranges::move(offered.all, std::back_inserter(shapes.all));
    } catch (const InputError& error) {
      if (!misfit) misfit = error;
    }
  }
  if (!shapes.all.empty()) return shapes;
  if (misfit) throw InputError(*misfit);
  context.fail(grid.back().first(), "expected at least two rows and a total");
}

}  // namespace sendmore::reading
