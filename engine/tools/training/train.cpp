// Trains a network on the generator's data. Run again with the same arguments, it resumes from its
// checkpoint.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <numbers>
#include <string>

#include "eval/network_file.h"
#include "tools/files.h"
#include "tools/training/backpropagation.h"
#include "tools/training/optimiser.h"
#include "tools/training/sample_pool.h"

namespace jackdaw {
namespace {

constexpr std::size_t kBatch = 8192;
constexpr std::int64_t kStepsPerCheckpoint = 4000;
constexpr std::size_t kHeldOutSamples = 1 << 19;
constexpr double kFirstRate = 1.5e-3;
constexpr double kLastRate = 5e-6;

float learning_rate(std::int64_t step, std::int64_t steps) {
  const double progress = static_cast<double>(step) / static_cast<double>(steps);
  return static_cast<float>(
      std::lerp(kLastRate, kFirstRate, (1 + std::cos(std::numbers::pi * progress)) / 2));
}

std::unique_ptr<Optimiser> resume(const std::filesystem::path& checkpoint) {
  auto optimiser = Optimiser::fresh();
  if (!std::filesystem::exists(checkpoint)) return optimiser;
  const std::vector<std::uint8_t> bytes = read_file(checkpoint);
  if (bytes.size() != sizeof(Optimiser)) fail(checkpoint.string() + " belongs to a network of another size");
  std::memcpy(optimiser.get(), bytes.data(), bytes.size());
  return optimiser;
}

void train(SamplePool& pool, std::span<const Sample> held_out, std::int64_t steps,
           const std::string& output) {
  const std::string checkpoint = output + ".checkpoint";
  const auto optimiser = resume(checkpoint);
  const auto backpropagation = std::make_unique<Backpropagation>();
  const auto gradient = std::make_unique<Parameters>();
  std::vector<Sample> batch(kBatch);
  do {
    const auto start = std::chrono::steady_clock::now();
    const std::int64_t last_step = std::min(optimiser->steps + kStepsPerCheckpoint, steps);
    Random random(optimiser->steps);
    double loss = 0;
    double seen = 0;
    for (; optimiser->steps < last_step; seen += kBatch) {
      pool.draw(batch, random);
      backpropagation->set_weights(optimiser->weights);
      loss += backpropagation->run(batch, gradient.get());
      optimiser->step(*gradient, learning_rate(optimiser->steps, steps));
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;

    backpropagation->set_weights(optimiser->weights);
    const double held_out_loss =
        backpropagation->run(held_out, nullptr) / static_cast<double>(held_out.size());
    write_file(checkpoint, std::as_bytes(std::span(optimiser.get(), 1)));
    const std::vector<std::uint8_t> file = make_network_file(*optimiser->to_network());
    write_file(output, std::as_bytes(std::span(file)));
    std::fprintf(stderr, "%5.1f%%  loss %.6f  held out %.6f  %.0f samples a second from %zu M\n",
                 100.0 * static_cast<double>(optimiser->steps) / static_cast<double>(steps), loss / seen,
                 held_out_loss, seen / seconds.count(), pool.size() / 1'000'000);
    pool.rescan();
  } while (optimiser->steps < steps);
}

}  // namespace
}  // namespace jackdaw

int main(int argc, char** argv) {
  using namespace jackdaw;
  if (argc != 5) fail("Usage: jackdaw-train FOLDER HELD_OUT_FOLDER MILLIONS_OF_SAMPLES NETWORK");
  SamplePool pool(argv[1]);
  std::vector<Sample> held_out(kHeldOutSamples);
  Random random(0);
  SamplePool(argv[2]).draw(held_out, random);
  train(pool, held_out, std::stoll(argv[3]) * 1'000'000 / static_cast<std::int64_t>(kBatch), argv[4]);
}
