#include "eval/network_file.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace jackdaw {
namespace {

static_assert(std::endian::native == std::endian::little, "Network files are little-endian");

constexpr std::array<char, 4> kMagic = {'J', 'D', 'N', 'N'};
constexpr std::uint16_t kVersion = 1;

struct Header {
  std::array<char, 4> magic;
  std::uint16_t version;
  std::uint16_t hidden;
  std::uint32_t checksum;
};

constexpr std::size_t kFileBytes = sizeof(Header) + std::size_t{Network::kInputs} * Network::kHidden +
                                   sizeof(Network::hidden_biases) + sizeof(Network::output_weights) +
                                   sizeof(Network::output_biases);

// FNV-1a.
std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint32_t hash = 2166136261;
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619;
  return hash;
}

template <typename T>
void read(std::span<const std::uint8_t>& bytes, T& value) {
  std::memcpy(&value, bytes.data(), sizeof(T));
  bytes = bytes.subspan(sizeof(T));
}

template <typename T>
void write(std::span<std::uint8_t>& bytes, const T& value) {
  std::memcpy(bytes.data(), &value, sizeof(T));
  bytes = bytes.subspan(sizeof(T));
}

}  // namespace

Result<std::unique_ptr<Network>> parse_network(std::span<const std::uint8_t> bytes) {
  const std::size_t size = bytes.size();
  if (size < sizeof(Header)) return Error{"The network file is cut short"};
  Header header{};
  read(bytes, header);
  if (header.magic != kMagic) return Error{"The file is not a Jackdaw network"};
  if (header.version != kVersion || header.hidden != Network::kHidden) {
    return Error{"The network file was made for another version of Jackdaw"};
  }
  if (size < kFileBytes) return Error{"The network file is cut short"};
  if (size > kFileBytes || header.checksum != checksum(bytes)) return Error{"The network file is damaged"};

  auto network = std::make_unique<Network>();
  for (Network::Layer& layer : network->input_weights) {
    std::array<std::int8_t, Network::kHidden> narrow{};
    read(bytes, narrow);
    std::copy(narrow.begin(), narrow.end(), layer.begin());
  }
  read(bytes, network->hidden_biases);
  read(bytes, network->output_weights);
  read(bytes, network->output_biases);
  return network;
}

std::vector<std::uint8_t> make_network_file(const Network& network) {
  std::vector<std::uint8_t> file(kFileBytes);
  std::span<std::uint8_t> whole(file);
  const std::span<std::uint8_t> body = whole.subspan(sizeof(Header));
  std::span<std::uint8_t> unwritten = body;
  for (const Network::Layer& layer : network.input_weights) {
    for (const std::int16_t weight : layer) write(unwritten, static_cast<std::int8_t>(weight));
  }
  write(unwritten, network.hidden_biases);
  write(unwritten, network.output_weights);
  write(unwritten, network.output_biases);
  write(whole, Header{kMagic, kVersion, Network::kHidden, checksum(body)});
  return file;
}

}  // namespace jackdaw
