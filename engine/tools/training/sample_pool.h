#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "chess/random.h"
#include "tools/training/sample.h"

namespace jackdaw {

// The data files of a folder, read at random through the system's file cache.
class SamplePool {
 public:
  explicit SamplePool(std::filesystem::path folder);

  // Takes in files that the generator has finished since the last call.
  void rescan();
  std::size_t size() const { return size_; }
  void draw(std::span<Sample> batch, Random& random) const;

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> paths_;
  // Mapped until the program ends.
  std::vector<std::span<const Sample>> files_;
  std::size_t size_ = 0;
};

}  // namespace jackdaw
