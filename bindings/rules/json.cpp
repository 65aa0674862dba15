#include "json.h"

#include <algorithm>

#include "notation/text.h"

namespace jackdaw {

Json& Json::key(std::string_view name) {
  text(name);
  json_ += ':';
  needs_comma_ = false;
  return *this;
}

Json& Json::text(std::string_view value) {
  literal("\"");
  const auto needs_escape = [](char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
  };
  while (true) {
    json_ += take_prefix(value, std::ranges::find_if(value, needs_escape) - value.begin());
    if (value.empty()) break;
    json_ += concat({"\\u", make_hex(take_prefix(value, 1)[0], 4)});
  }
  json_ += '"';
  return *this;
}

Json& Json::open(char bracket) {
  literal({&bracket, 1});
  needs_comma_ = false;
  return *this;
}

Json& Json::close(char bracket) {
  json_ += bracket;
  needs_comma_ = true;
  return *this;
}

Json& Json::literal(std::string_view value) {
  if (needs_comma_) json_ += ',';
  json_ += value;
  needs_comma_ = true;
  return *this;
}

}  // namespace jackdaw
