#pragma once

#include <string>
#include <string_view>

namespace jackdaw {

// Structured answers cross to JavaScript as JSON: one JSON.parse is smaller and quicker than a call a field.
class Json {
 public:
  Json& begin_object() { return open('{'); }
  Json& end_object() { return close('}'); }
  Json& begin_array() { return open('['); }
  Json& end_array() { return close(']'); }

  Json& key(std::string_view name);
  Json& text(std::string_view value);
  Json& letter(char value) { return text({&value, 1}); }
  Json& number(int value) { return literal(std::to_string(value)); }
  Json& boolean(bool value) { return literal(value ? "true" : "false"); }
  Json& null() { return literal("null"); }
  // Text that is JSON already.
  Json& literal(std::string_view value);

  std::size_t size() const { return json_.size(); }
  std::string_view view() const { return json_; }

 private:
  Json& open(char bracket);
  Json& close(char bracket);

  std::string json_;
  bool needs_comma_ = false;
};

}  // namespace jackdaw
