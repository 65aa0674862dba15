#pragma once

#include <string>
#include <string_view>

#include "chess/result.h"
#include "json.h"

// How values cross between this module and glue.ts. Embind would take a seventh of the module's size budget.
//
// An export named Class_method becomes a method whose first parameter is the object, Class_new its
// constructor, and any other export a function. Numbers, booleans and objects arrive as they are, strings and
// bytes as Text. A function returns a number, or else calls one of the reply functions.
namespace jackdaw {

// A string or bytes that the caller has put into one of a few numbered buffers. It lasts until the next call.
class Text {
 public:
  std::string_view view() const;
  // For what may be large: leaves no copy behind.
  std::string take() const;

 private:
  int buffer_ = 0;
};

void reply(std::string_view text);
inline void reply(const Json& json) { reply(json.view()); }
// What can fail replies with its error, or "" for success.
inline void reply_failure(const std::optional<Error>& error) { reply(error ? error->message : ""); }
[[clang::import_module("glue"), clang::import_name("replyFlag")]] void reply_flag(bool flag);

}  // namespace jackdaw
