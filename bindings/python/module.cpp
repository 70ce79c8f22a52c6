// sendmore._engine: the thin layer between Python and the requests. sendmore/_engine.pyi has its
// types.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "puzzle_stream.hpp"
#include "sendmore/sendmore.hpp"

namespace sendmore::python {
namespace {

namespace py = pybind11;

constexpr std::chrono::milliseconds signal_interval{20};

// Python runs signal handlers only on its main thread and with the GIL. So the work goes to another
// thread, while this one lets go of the GIL and comes back now and then to look for Ctrl-C.
template <class Work>
auto interruptibly(const std::string& fields, const Work& work) {
  std::atomic<bool> cancel = false;
  auto result = std::async(std::launch::async,
                           [&] { return work(Request{showing::Json::parse(fields), &cancel}); });
  while (true) {
    {
      const py::gil_scoped_release released;
      if (result.wait_for(signal_interval) == std::future_status::ready) break;
    }
    if (PyErr_CheckSignals() != 0) {
      cancel = true;
      throw py::error_already_set();
    }
  }
  return result.get();
}

// Nothing once the puzzles are all out.
std::vector<std::string> next_lines(PuzzleStream& stream) {
  while (true) {
    auto [lines, state] = [&] {
      const py::gil_scoped_release released;
      return stream.pull(signal_interval);
    }();
    if (!lines.empty() || state == PuzzleStream::State::finished) return std::move(lines);
    if (state == PuzzleStream::State::timed_out)
      PyErr_SetString(PyExc_TimeoutError, "the time ran out before the search was over");
    if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw py::error_already_set();
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature
void translate_error(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    const py::object type = py::module_::import("sendmore._errors").attr("InputError");
    PyErr_SetObject(type.ptr(),
                    type(error.what(), error.line(), error.column(), error.excerpt()).ptr());
  } catch (const showing::Json::exception& error) {
    PyErr_SetString(PyExc_TypeError, error.what());
  }
}

void define_module(py::module_& module) {
  py::register_local_exception_translator(translate_error);
  module.attr("version") = version();
  const std::map<std::string, Forms (*)(const Request&)> verbs{
      {"solve", solve},     {"check", check},           {"explain", explain}, {"hint", hint},
      {"compare", compare}, {"export", export_program}, {"draw", draw}};
  for (const auto& [name, verb] : verbs)
    module.def(name.c_str(),
               [work = verb](const std::string& fields) { return interruptibly(fields, work); });
  module.def("count", [](const std::vector<std::string>& puzzles, const std::string& fields) {
    return interruptibly(fields, [&](const Request& request) { return count(puzzles, request); });
  });
  py::class_<PuzzleStream>(module, "PuzzleStream")
      .def(py::init([](const std::string& fields) {
        return interruptibly(fields, [](Request request) {
          return std::make_unique<PuzzleStream>(std::move(request));
        });
      }))
      .def("next_lines", next_lines)
      .def("left_out", &PuzzleStream::left_out);
}

}  // namespace
}  // namespace sendmore::python

// NOLINTNEXTLINE: pybind11's macro
PYBIND11_MODULE(_engine, module) { sendmore::python::define_module(module); }
