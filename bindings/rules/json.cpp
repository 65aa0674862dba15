#include "json.h"

namespace jackdaw {

Json& Json::key(std::string_view name) {
  text(name);
  json_ += ':';
  needs_comma_ = false;
  return *this;
}

Json& Json::text(std::string_view value) {
  literal("\"");
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || c == '"' || c == '\\') {
      constexpr std::string_view kHex = "0123456789abcdef";
      json_ += {'\\', 'u', '0', '0', kHex[byte >> 4], kHex[byte & 15]};
    } else {
      json_ += c;
    }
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
