#include "sendmore/error.hpp"

namespace sendmore {

Message::Message(std::string text) {
  if (!text.empty()) parts_.push_back({std::move(text)});
}

Message::Message(const char* text) : Message(std::string(text)) {}

Message Message::option(std::string name) {
  Message message;
  message.parts_.push_back({std::move(name), true});
  return message;
}

std::string Message::text(const Wording& wording) const {
  std::string whole;
  for (const Part& part : parts_) {
    if (part.is_option) {
      whole += wording ? wording(part.text) : "`" + part.text + "`";
    } else {
      whole += part.text;
    }
  }
  return whole;
}

Message& Message::operator+=(const Message& more) {
  parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end());
  return *this;
}

InputError::InputError(Message message, int line, int column, std::string excerpt)
    : std::runtime_error(message.text()),
      message_(std::move(message)),
      line_(line),
      column_(column),
      excerpt_(std::move(excerpt)) {}

}  // namespace sendmore
