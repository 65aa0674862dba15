#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/text.h"
#include "tools/files.h"

namespace jackdaw::arcane {

using Arguments = std::span<char* const>;

// The files and "--name value" options of a command. It exits on any that it does not know.
class Options {
 public:
  Options(Arguments arguments, std::initializer_list<std::string_view> known) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const std::string word = arguments[index];
      if (!word.starts_with("--")) {
        files_.push_back(word);
      } else if (!std::ranges::contains(known, word.substr(2))) {
        fail("This command has no option " + quote(word));
      } else if (++index == arguments.size()) {
        fail(word + " needs a value");
      } else {
        values_[word.substr(2)] = arguments[index];
      }
    }
    if (files_.empty()) fail("Name a file");
  }

  const std::vector<std::string>& files() const { return files_; }
  const std::string& only_file() const {
    if (files_.size() > 1) fail("This command takes one file, so " + quote(files_[1]) + " is one too many");
    return files_[0];
  }
  bool has(const std::string& name) const { return values_.contains(name); }
  std::string text(const std::string& name, const std::string& otherwise) const {
    return has(name) ? values_.at(name) : otherwise;
  }
  int number(const std::string& name, int otherwise) const {
    const int value = parse_count(text(name, std::to_string(otherwise))).value_or(0);
    if (value < 1) fail("--" + name + " takes a whole number from 1 to 999999999");
    return value;
  }

 private:
  std::vector<std::string> files_;
  std::map<std::string, std::string> values_;
};

}  // namespace jackdaw::arcane
