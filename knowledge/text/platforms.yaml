# What projects run on or build with. Any other library is recognised by its version number.
# Each platform is listed by its usual spelling, with its other names. Letter case is ignored.

software:
  Python: python, pythons, cpython, py
  PyPy: pypy
  Node.js: node, nodejs, node.js
  Deno: deno
  Bun: bun
  TypeScript: typescript, ts
  Rust: rust, rustc, msrv
  Go: go, golang
  Java: java, jdk, openjdk, jre
  Kotlin: kotlin
  Ruby: ruby
  PHP: php
  Perl: perl
  R: r
  .NET: .net, dotnet
  Swift: swift
  C++: c++
  GCC: gcc
  Clang: clang
  MSVC: msvc
  Visual Studio: visual studio
  CMake: cmake
  glibc: glibc
  CUDA: cuda, cuda toolkit, ctk
  cuDNN: cudnn
  NCCL: nccl
  ROCm: rocm
  OpenSSL: openssl
  NumPy: numpy
  SciPy: scipy
  pandas: pandas
  PyTorch: pytorch, torch
  TensorFlow: tensorflow
  Django: django
  React: react
  Kubernetes: kubernetes, k8s
  PostgreSQL: postgresql, postgres
  MySQL: mysql
  SQLite: sqlite
  Internet Explorer: internet explorer, ie
systems:
  macOS: macos, mac os, mac os x, os x, osx, mac, darwin
  Windows: windows
  Linux: linux, linux kernel
  Ubuntu: ubuntu
  Debian: debian
  CentOS: centos
  RHEL: rhel
  FreeBSD: freebsd
  OpenBSD: openbsd
  Android: android, android api
  iOS: ios

# These have no version number. A graphics card stands for its architecture.
processors:
  ARM64: arm64, aarch64, apple silicon
  RISC-V: risc-v, riscv, riscv64
  LoongArch: loongarch, loongarch64, loong64
  s390x: s390x
  ppc64le: ppc64le
gpus:
  Kepler: kepler, k80, sm35, sm37
  Maxwell: maxwell, sm50, sm52
  Pascal: pascal, p100, sm60, sm61
  Volta: volta, v100, sm70
  Turing: turing, t4, sm75
  Ampere: ampere, a100, sm80
  Ada: ada lovelace, l40, l40s, rtx 4090, sm89
  Hopper: hopper, h100, h200, gh200, sm90
  Blackwell: blackwell, b100, b200, gb200, sm100
  SM103: sm103, b300, gb300
  SM120: sm120, rtx 5090
  MI200: mi200, mi250, mi250x, gfx90a
  MI300: mi300, mi300x, gfx942
  MI350: mi350, mi350x, mi355x, gfx950

# Names that stand for a version of macOS.
codenames:
  High Sierra: "10.13"
  Mojave: "10.14"
  Catalina: "10.15"
  Big Sur: "11"
  Monterey: "12"
  Ventura: "13"
  Sonoma: "14"
  Sequoia: "15"
  Tahoe: "26"

# Ordinary words too, so they name a platform only in this spelling or before a dotted version.
ambiguous: [Go, R, TS, IE, py, Bun, Swift, React, Windows]

# What works with one version of these works with every later one.
compatible_forwards: [Rust, Go, Java, CMake, glibc, GCC, Clang, MSVC, macOS, Windows, Linux, Android, iOS, C++, R, Perl]
