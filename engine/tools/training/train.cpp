// Trains a network on the generator's data, from random weights or from an earlier network's checkpoint. Run
// again with the same arguments, it resumes from its own.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <string>

#include "eval/network_file.h"
#include "tools/files.h"
#include "tools/training/backpropagation.h"
#include "tools/training/optimiser.h"
#include "tools/training/sample_pool.h"

namespace jackdaw {
namespace {

constexpr std::size_t kBatch = 32768;
constexpr std::int64_t kStepsPerCheckpoint = 2000;
constexpr std::size_t kHeldOutSamples = 1 << 19;
constexpr float kHighestRate = 1.6e-3F;
constexpr float kWarmUpSteps = 100;

float learning_rate(std::int64_t step, std::int64_t steps) {
  const auto done = static_cast<float>(step);
  return kHighestRate * std::min(done / kWarmUpSteps, 1 - done / static_cast<float>(steps));
}

std::unique_ptr<Optimiser> read_checkpoint(const std::string& path) {
  const std::vector<std::uint8_t> bytes = read_file(path);
  if (bytes.size() != sizeof(Optimiser)) fail(path + " belongs to a network of another size");
  auto optimiser = std::make_unique<Optimiser>();
  std::memcpy(optimiser.get(), bytes.data(), bytes.size());
  return optimiser;
}

std::string checkpoint_of(const std::string& network) { return network + ".checkpoint"; }

std::unique_ptr<Optimiser> resume(const std::string& output, const char* earlier) {
  if (std::filesystem::exists(checkpoint_of(output))) return read_checkpoint(checkpoint_of(output));
  auto optimiser = Optimiser::fresh();
  if (earlier != nullptr) optimiser->weights = read_checkpoint(checkpoint_of(earlier))->weights;
  return optimiser;
}

void train(Optimiser& optimiser, SamplePool& pool, std::span<const Sample> held_out, std::int64_t steps,
           const std::string& output) {
  const auto backpropagation = std::make_unique<Backpropagation>();
  const auto gradient = std::make_unique<Parameters>();
  std::vector<Sample> batch(kBatch);
  do {
    const auto start = std::chrono::steady_clock::now();
    const std::int64_t last_step = std::min(optimiser.steps + kStepsPerCheckpoint, steps);
    Random random(optimiser.steps);
    double loss = 0;
    double seen = 0;
    for (; optimiser.steps < last_step; seen += kBatch) {
      pool.draw(batch, random);
      backpropagation->set_weights(optimiser.weights);
      loss += backpropagation->learn(batch, *gradient, random);
      optimiser.step(*gradient, learning_rate(optimiser.steps, steps));
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;

    backpropagation->set_weights(optimiser.weights);
    const double held_out_loss = backpropagation->loss(held_out) / static_cast<double>(held_out.size());
    write_file(checkpoint_of(output), std::as_bytes(std::span(&optimiser, 1)));
    const std::vector<std::uint8_t> file = make_network_file(*backpropagation->rounded().to_network());
    write_file(output, std::as_bytes(std::span(file)));
    std::fprintf(stderr, "%5.1f%%  loss %.6f  held out %.6f  %.0f samples a second from %zu M\n",
                 100.0 * static_cast<double>(optimiser.steps) / static_cast<double>(steps), loss / seen,
                 held_out_loss, seen / seconds.count(), pool.size() / 1'000'000);
    pool.rescan();
  } while (optimiser.steps < steps);
}

}  // namespace
}  // namespace jackdaw

int main(int argc, char** argv) {
  using namespace jackdaw;
  if (argc != 5 && argc != 6)
    fail("Usage: jackdaw-train FOLDER HELD_OUT_FOLDER MILLIONS_OF_SAMPLES NETWORK [EARLIER_NETWORK]");
  SamplePool pool(argv[1]);
  std::vector<Sample> held_out(kHeldOutSamples);
  Random random(0);
  SamplePool(argv[2]).draw(held_out, random);
  const std::int64_t steps = std::stoll(argv[3]) * 1'000'000 / static_cast<std::int64_t>(kBatch);
  train(*resume(argv[4], argc == 6 ? argv[5] : nullptr), pool, held_out, steps, argv[4]);
}
