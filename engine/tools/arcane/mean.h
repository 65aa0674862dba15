#pragma once

#include <algorithm>
#include <cmath>

namespace jackdaw::arcane {

// The mean of independent values from 0 to 1.
class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }

  int count() const { return count_; }
  double value() const { return count_ == 0 ? 0 : sum_ / count_; }
  // The ends of a 95% interval. Two more values at each extreme keep it honest for few or equal values.
  double low() const { return std::clamp(centre() - margin(), 0.0, value()); }
  double high() const { return std::clamp(centre() + margin(), value(), 1.0); }

 private:
  double centre() const { return (sum_ + 2) / (count_ + 4); }
  double margin() const {
    return 1.96 * std::sqrt(((squares_ + 2) / (count_ + 4) - centre() * centre()) / (count_ + 4));
  }

  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace jackdaw::arcane
