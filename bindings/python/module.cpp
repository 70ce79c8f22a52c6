// sendmore._engine: the thin layer between Python and the engine. sendmore/_engine.pyi has its
// types.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "engine/calls.hpp"
#include "puzzle_stream.hpp"
#include "sendmore/sendmore.hpp"
#include "wording.hpp"

namespace sendmore::python {
namespace {

namespace py = pybind11;

constexpr std::chrono::milliseconds signal_interval{20};

// This is the thread that has begun to end the interpreter, if any has. The GIL guards it.
std::optional<std::thread::id>& exiting_thread() {
  static std::optional<std::thread::id> thread;
  return thread;
}

// sendmore/_exit.py says why the other threads have to leave.
bool must_exit() {
  const std::optional<std::thread::id> exiting = exiting_thread();
  return exiting && *exiting != std::this_thread::get_id();
}

// It sets Python's error if the answer is yes.
bool is_interrupted() {
  if (!must_exit()) return PyErr_CheckSignals() != 0;
  PyErr_SetNone(PyExc_SystemExit);
  return true;
}

// Python runs signal handlers only on its main thread and with the GIL. So the work goes to another
// thread, while this one lets go of the GIL and comes back now and then to look for Ctrl-C.
template <class Work>
auto interruptibly(const Work& work) {
  std::atomic<bool> cancel = false;
  auto result = std::async(std::launch::async, [&] { return work(&cancel); });
  while (true) {
    {
      const py::gil_scoped_release released;
      if (result.wait_for(signal_interval) == std::future_status::ready) break;
    }
    if (is_interrupted()) {
      cancel = true;
      throw py::error_already_set();
    }
  }
  return result.get();
}

// This gives the forms of the reply by name, and whether the work was complete.
std::pair<std::map<std::string, std::string>, bool> ask(const std::string& verb,
                                                        const std::string& puzzle,
                                                        const std::string& options,
                                                        const std::vector<std::string>& forms) {
  engine::Answered answered = interruptibly([&](const std::atomic<bool>* cancel) {
    return engine::answer({verb, puzzle, options, forms, {.wording = keyword_of}, cancel});
  });
  return {std::move(answered.forms), answered.status != engine::Status::incomplete};
}

// It gives nothing once the puzzles are all out.
std::vector<std::string> next_lines(PuzzleStream& stream) {
  while (true) {
    auto [lines, state] = [&] {
      const py::gil_scoped_release released;
      return stream.pull(signal_interval);
    }();
    if (!lines.empty() || state == PuzzleStream::State::finished) return std::move(lines);
    if (state == PuzzleStream::State::timed_out)
      PyErr_SetString(PyExc_TimeoutError, "the time ran out before the search was over");
    if (PyErr_Occurred() != nullptr || is_interrupted()) throw py::error_already_set();
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature
void translate_error(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    const py::object type = py::module_::import("sendmore._errors").attr("InputError");
    PyErr_SetObject(type.ptr(), type(error.message().text(keyword_of), error.line(), error.column(),
                                     error.excerpt())
                                    .ptr());
  }
}

void define_module(py::module_& module) {
  py::register_local_exception_translator(translate_error);
  module.attr("version") = version();
  module.def("ask", ask);
  module.def("begin_exit", [] { exiting_thread() = std::this_thread::get_id(); });
  module.def("must_exit", must_exit);
  py::class_<PuzzleStream>(module, "PuzzleStream")
      .def(py::init([](const std::string& options) {
        return interruptibly(
            [&](const std::atomic<bool>*) { return std::make_unique<PuzzleStream>(options); });
      }))
      .def("next_lines", next_lines)
      .def("stop", &PuzzleStream::stop)
      .def("left_out", &PuzzleStream::left_out);
}

}  // namespace
}  // namespace sendmore::python

// NOLINTNEXTLINE: pybind11's macro
PYBIND11_MODULE(_engine, module) { sendmore::python::define_module(module); }
