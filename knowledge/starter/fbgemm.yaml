# The facts of eighteen monthly summaries of work on FBGEMM, restated. These are not the project's own words.
project: FBGEMM
url: https://github.com/pytorch/FBGEMM
releases:
  - version: 2026-03
    added:
      - TBE can be benchmarked from end to end, MTIA included, so production data can be measured on CPUs and accelerators alike.
    fixed:
      - Critical overflows are fixed, and kernels are hardened for safety at runtime.
    changed:
      - Memory paths for MTIA are better.
      - Results are more reproducible, and licenses and file headers are consistent, for compliance.

  - version: 2026-02
    other:
      - GPU kernels have wider test coverage, on a stronger test infrastructure that is more reliable and easier to debug.
      - Configurations of TBE (Tensor Boost Engine) are tested more thoroughly, which shortens QA and makes safe releases quicker.

  - version: 2026-01
    changed:
      - "`cumem_utils` got CPU-friendly paths, for use without a GPU. That was then backed out over worries about stability, so the GPU-centric path is back, and CPU compatibility is still to come."
      - Benchmarks are easier to trace and observe, and better data configuration makes them more faithful and reproducible.

  - version: 2025-12
    changed:
      - GIS and sparse operations have sturdier error handling, which means fewer retries at runtime and easier debugging.
    performance:
      - The merging of VBE output is redesigned for higher Torchrec throughput, bringing the QPS of embedding workloads back to production level.
    other:
      - FBGEMM and Torchrec work together more closely on embeddings that are dependable at scale.

  - version: 2025-11
    added:
      - >-
        Torchrec supports Variable Batch Embeddings (VBE) with a pre-allocated `vbe_output` and `vbe_output_offsets`.
        Operations write into one shared buffer instead of each paying for a merge, which lessens a QPS regression
        and speeds up inference. It is optional and backward compatible, and CUDA is only partly supported.
    fixed:
      - Warnings of a frontend/backend mismatch switch to `TORCH_WARN_ONCE` in place of `TORCH_WARN`, so they are less noisy, and they explain a difference in size more clearly.
      - Warnings of a package mismatch no longer confuse users.
      - CI's build scripts give a package the version of the PyTorch release, so a release is no longer built as nightly-only by accident.

  - version: 2025-10
    added:
      - The `rowwise_adagrad_with_counter` optimizer gains CPU support, with tests, which opens it to CPU-only environments and pipelines.
    fixed:
      - Sparse ops on the CPU now check for index overflow in the `to_dense` representation, guarding against crashes and damaged data.
      - "`generic_histogram_binning_calibration_by_feature_cpu` now validates its boundaries, which makes histogram binning stabler."

  - version: 2025-09
    added:
      - The UVM and cache benchmarks can export performance traces, through CLI options and the Kineto profiler, so bottlenecks are found sooner.
    performance:
      - Variable Batch Embedding (VBE) aims at more QPS and less latency by allocating its output tensor ahead, with `vbe_output_offsets`.
    other:
      - Unit tests guard the backward compatibility of TBE API v1 on CPU and CUDA, with and without VBE, so older production models can upgrade safely.

  - version: 2025-08
    changed:
      - The VBE Benchmark is much improved, and tells more about how embedding operations perform.
    other:
      - The CI pipeline is more dependable, so iteration is quicker.

  - version: 2025-07
    fixed:
      - A critical bug in the int8 nobag kernel for CUDA is fixed. A needless dimension multiplier is gone, so its output shapes and the size of its quantization parameters match the CPU's.
    other:
      - GenAI builds on aarch64 now time out after 150 minutes rather than 120.
      - Nightly PyPI packages are published from the nightly branch for CPU, CUDA and ROCm, in step with Nova's nightlies.

  - version: 2025-06
    changed:
      - Features, bug fixes and reliability work across the platform raised throughput and made GenAI workflows sturdier.

  - version: 2025-05
    fixed:
      - Critical CUDA paths are stabler, and GPU dispatch is more correct.
    changed:
      - The open-source (OSS) GenAI features, the SSD backends and TBE's automated code generation are stronger.
    other:
      - More efficient CI and steadier tests make releases quicker.

  - version: 2025-04
    changed:
      - The API is stabler and CPU metadata more reliable, which steadies training.
    other:
      - Sturdier CI gives dependable builds, and quicker feedback to contributors and downstream users.

  - version: 2025-03
    added:
      - Variable Block Embedding (VBE) arrives on the CPU.
    changed:
      - Code generation for the embedding runtime is stabilized, and the APIs of FBGEMM and TorchRec are refined for speed, reliability and upkeep.
      - Tests cover more, and the code is compatible with TorchScript.
    performance:
      - The training stack recompiles less often, and its API is simpler to use.

  - version: 2025-02
    changed:
      - Two features prepare the TBE backend to grow, in a month given to type safety, code quality, upkeep and an API that scales.

  - version: 2025-01
    added:
      - More optimizers are supported and sparse embeddings scale better, so training can be configured more freely.
    other:
      - Tests are simpler to set up.

  - version: 2024-12
    added:
      - The Adam optimizer gains row-wise bias correction, which helps sparse features to scale.
      - The GenAI build variant has its dependencies in place.
    fixed:
      - Reshaping on the CPU for VBE on MTIA is stabler.
      - Builds with clang for ROCm are stabler.

  - version: 2024-11
    added:
      - SSD-TBE supports Variable Batch Embedding (VBE), for flexible batch sizes and better performance. CMake, Python and the CUDA/C++ templates changed for it.
    fixed:
      - The learning rate is now a tensor, converted in a backward compatible way, so PyTorch 2.0 no longer recompiles because of it.
    other:
      - Tests of faketensors and PT2 opcheck are steadier, and raise fewer false alarms in CI.

  - version: 2024-10
    performance:
      - "`group_index_select_dim0` has fused forward and backward passes on the CPU. Sparse operations there are faster, and CPU and GPU share one interface."
