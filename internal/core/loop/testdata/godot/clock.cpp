// A library to preload into Godot. Its main thread gets a clock that moves only when that thread sleeps.
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static long long nowNs = 1000000000;

static bool onMainThread() { return syscall(SYS_gettid) == getpid(); }

extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept {
  if (!onMainThread()) return syscall(SYS_clock_gettime, clock, now);
  *now = {nowNs / 1000000000, nowNs % 1000000000};
  return 0;
}

extern "C" int nanosleep(const timespec* length, timespec* left) {
  if (!onMainThread()) return syscall(SYS_nanosleep, length, left);
  nowNs += length->tv_sec * 1000000000 + length->tv_nsec;
  return 0;
}
