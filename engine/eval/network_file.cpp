#include "eval/network_file.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace jackdaw {
namespace {

static_assert(std::endian::native == std::endian::little, "Network files are little-endian");

constexpr std::array<char, 4> kMagic = {'J', 'D', 'N', 'N'};
constexpr std::uint16_t kVersion = 2;

struct Header {
  std::array<char, 4> magic;
  std::uint16_t version;
  std::uint16_t hidden;
  std::uint32_t checksum;
};

// FNV-1a.
std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint32_t hash = 2166136261;
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619;
  return hash;
}

// The file's order. Each hidden layer's worth of weights is stored in bytes, and all else as it is.
void for_each_part(auto& network, auto narrow, auto whole) {
  for (auto& row : network.input_weights) narrow(row);
  for (auto& head : network.heads) {
    for (auto& row : head.hidden_weights) narrow(row);
  }
  whole(network.hidden_biases);
  for (auto& head : network.heads) whole(head.mixer);
}

constexpr std::size_t kFileBytes = sizeof(Header) +
                                   std::size_t{Network::kInputs + 2 * kMaterialClasses} * kHiddenSize +
                                   sizeof(Network::hidden_biases) + kMaterialClasses * sizeof(Head::Mixer);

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
  if (header.version != kVersion || header.hidden != kHiddenSize) {
    return Error{"The network file was made for another version of Jackdaw"};
  }
  if (size < kFileBytes) return Error{"The network file is cut short"};
  if (size > kFileBytes || header.checksum != checksum(bytes)) return Error{"The network file is damaged"};

  auto network = std::make_unique<Network>();
  const auto read_narrow = [&](HiddenLayer& row) {
    std::array<std::int8_t, kHiddenSize> narrow{};
    read(bytes, narrow);
    std::copy(narrow.begin(), narrow.end(), row.begin());
  };
  for_each_part(*network, read_narrow, [&](auto& part) { read(bytes, part); });
  return network;
}

std::vector<std::uint8_t> make_network_file(const Network& network) {
  std::vector<std::uint8_t> file(kFileBytes);
  std::span<std::uint8_t> whole(file);
  const std::span<std::uint8_t> body = whole.subspan(sizeof(Header));
  std::span<std::uint8_t> unwritten = body;
  const auto write_narrow = [&](const HiddenLayer& row) {
    for (const std::int16_t weight : row) write(unwritten, static_cast<std::int8_t>(weight));
  };
  for_each_part(network, write_narrow, [&](const auto& part) { write(unwritten, part); });
  write(whole, Header{kMagic, kVersion, kHiddenSize, checksum(body)});
  return file;
}

}  // namespace jackdaw
