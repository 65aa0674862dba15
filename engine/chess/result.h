#pragma once

#include <expected>
#include <optional>
#include <string>
#include <utility>

namespace jackdaw {

// Why something was refused, in words that a user can act on. A function with no value to give returns
// std::optional<Error>.
struct Error {
  std::string message;
};

inline const Error kNoError;

// A value or an Error. The engine is built without exceptions.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_(std::in_place, std::move(value)) {}      // NOLINT(google-explicit-constructor)
  Result(Error error) : outcome_(std::unexpect, std::move(error)) {}  // NOLINT(google-explicit-constructor)

  explicit operator bool() const { return outcome_.has_value(); }
  T& operator*() { return *outcome_; }
  const T& operator*() const { return *outcome_; }
  T* operator->() { return &*outcome_; }
  const T* operator->() const { return &*outcome_; }
  const Error& error() const { return outcome_ ? kNoError : outcome_.error(); }

 private:
  std::expected<T, Error> outcome_;
};

}  // namespace jackdaw
