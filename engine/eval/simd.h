#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

// All that the network knows about instruction sets. The compiler's vector types supply +, - and *.
namespace jackdaw::simd {

#if defined(__AVX512BW__)
inline constexpr int kBytes = 64;
#elif defined(__AVX2__)
inline constexpr int kBytes = 32;
#else
inline constexpr int kBytes = 16;
#endif

inline constexpr int kLanes = kBytes / 2;

using Shorts = std::int16_t __attribute__((vector_size(kBytes)));
using Ints = std::int32_t __attribute__((vector_size(kBytes)));
using FourInts = std::int32_t __attribute__((vector_size(16)));

// Multiplies lane by lane, and adds neighbouring products.
inline Ints dot(Shorts left, Shorts right) {
#if defined(__wasm_simd128__)
  return wasm_i32x4_dot_i16x8(left, right);
#elif defined(__ARM_NEON)
  return vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)), vmull_high_s16(left, right));
#elif defined(__AVX512BW__)
  return Ints(_mm512_madd_epi16(__m512i(left), __m512i(right)));
#elif defined(__AVX2__)
  return Ints(_mm256_madd_epi16(__m256i(left), __m256i(right)));
#else
  return Ints(_mm_madd_epi16(__m128i(left), __m128i(right)));
#endif
}

template <typename Vector = Shorts>
Vector load(const void* source) {
  Vector values;
  std::memcpy(&values, source, kBytes);
  return values;
}

inline Shorts widen(const std::int8_t* source) {
  std::int8_t __attribute__((vector_size(kLanes))) bytes;
  std::memcpy(&bytes, source, kLanes);
  return __builtin_convertvector(bytes, Shorts);
}

inline void store(void* target, Shorts values) { std::memcpy(target, &values, kBytes); }

template <std::int16_t Ceiling, typename Vector>
Vector clamp(Vector values) {
  const Vector low = {};
  const Vector high = low + Ceiling;
  values = values > low ? values : low;
  return values < high ? values : high;
}

// Adds up the lanes that are four apart, which gives the same result at every width.
inline FourInts fold(Ints values) {
  std::array<FourInts, kBytes / 16> parts;
  std::memcpy(parts.data(), &values, kBytes);
  FourInts total = {};
  for (const FourInts part : parts) total += part;
  return total;
}

inline std::int32_t sum(FourInts values) { return values[0] + values[1] + values[2] + values[3]; }

}  // namespace jackdaw::simd
