#include "tools/training/sample_pool.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "tools/files.h"

namespace jackdaw {
namespace {

// Each file is shuffled already, and reading runs spares most cache misses.
constexpr std::size_t kRun = 128;

std::span<const Sample> map_samples(const std::filesystem::path& path) {
  const std::size_t bytes = std::filesystem::file_size(path);
  if (bytes % sizeof(Sample) != 0 || bytes < kRun * sizeof(Sample)) fail(path.string() + " is damaged");
  const int file = open(path.c_str(), O_RDONLY);
  void* memory = mmap(nullptr, bytes, PROT_READ, MAP_SHARED, file, 0);
  if (memory == MAP_FAILED) fail("Cannot read " + path.string());
  close(file);
  return {static_cast<const Sample*>(memory), bytes / sizeof(Sample)};
}

}  // namespace

SamplePool::SamplePool(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (std::filesystem::is_directory(folder_)) rescan();
  if (files_.empty()) fail("There are no .samples files in " + folder_.string());
}

void SamplePool::rescan() {
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder_)) {
    if (path.extension() != ".samples" || std::find(paths_.begin(), paths_.end(), path) != paths_.end())
      continue;
    paths_.push_back(path);
    size_ += files_.emplace_back(map_samples(path)).size();
  }
}

void SamplePool::draw(std::span<Sample> batch, Random& random) const {
  for (std::size_t start = 0; start < batch.size(); start += kRun) {
    const std::span<const Sample> file = files_[random.below(files_.size())];
    std::copy_n(&file[random.below(file.size() - kRun + 1)], std::min(kRun, batch.size() - start),
                &batch[start]);
  }
}

}  // namespace jackdaw
