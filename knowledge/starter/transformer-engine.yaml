# The facts of three of Transformer Engine's release notes, restated. These are not the project's own words.
project: Transformer Engine
aliases: [TE]
url: https://github.com/NVIDIA/TransformerEngine
releases:
  - version: "2.7"
    url: https://github.com/NVIDIA/TransformerEngine/releases/tag/v2.7
    added:
      - "[PyTorch] Key and query tensors can now be normalized with LayerNorm or RMSNorm."
      - "[PyTorch] MXFP8 grouped GEMMs gain swizzle kernels of the multi-tensor kind."
      - "[PyTorch] The debug API, built on `nvdlfw-inspect`, can log a richer set of tensor statistics."
      - "[JAX] New checkpointing policies let a model move to Transformer Engine's GEMMs with no needless recomputation."
      - "[Core] cublasMP is now available as a backend that overlaps GEMM with tensor parallel communication."
    performance:
      - "[PyTorch] The FP8 recipe with per-tensor current scaling is faster, as the activation kernel now computes amax too."
      - "[PyTorch] MXFP8 scale inverses are zero-padded and swizzled in one fused, faster step."
      - "[PyTorch] The core library runs faster because it calls the CUDA driver less often."
    fixed:
      - "[PyTorch] TP overlap with userbuffers no longer risks an illegal memory access."
      - "[PyTorch] The attention backend is now picked correctly for each cuDNN version."
      - "[PyTorch] Garbage collection is paused while CUDA graphs are captured, which ends a crash."
      - "[PyTorch] CPU offloading now works properly with double buffering."
      - "[PyTorch] Overlapped gradient reduction now works together with fused weight gradient accumulation."
      - "[PyTorch] The sequential API has assorted fixes and improvements, and handles more operations, dropout and constant scale among them."
      - "[PyTorch] `make_graphed_callables` now copes with several modules whose input requirements differ."
      - "[PyTorch] The permute operation no longer crashes on FP8 inputs whose size needs padding."
      - "[PyTorch] The cross entropy kernel written in Triton now behaves under CUDA graphs."
      - "[PyTorch] A bug in ONNX export is gone, so exporting an MXFP8 model now works."
      - "[PyTorch/Core] Asking for a deterministic configuration on Blackwell now turns the cuDNN attention backend off, with cuDNN 9.12 or later."
      - "[Core] Quantization kernels no longer suffer an integer overflow in the offsets of large tensors."
      - "[JAX] Sequence parallelism is now handled properly by GEMM's partition rules."
      - "[JAX] Under data parallelism, the operands of the GEMM custom call now get the right sharding specifications."
      - "[JAX] `GroupedQuantizeFFI` no longer causes a crash under CUDA graphs."
      - "[JAX] `fused_attn` now works inside `shard_map`, its sharding constraint having been corrected."
    breaking:
      - "The multi-tensor C APIs no longer take the `device_id` argument: it was deprecated, and is now removed."

  - version: "2.6"
    url: https://github.com/NVIDIA/TransformerEngine/releases/tag/v2.6
    added:
      - "[PyTorch] Gradient accumulation fusion now works with megatron-core's FSDP."
      - "[PyTorch] Added support for ONNX export, which covers the library's modules."
      - "[PyTorch] `Linear` and `GroupedLinear` gain a `save_original_input` option. It separates the forward, row-wise quantization from the backward, column-wise one, so some workloads and training recipes need less memory."
    performance:
      - "[PyTorch] CUDA graphs made through `make_graphed_callables` take less memory."
      - "[PyTorch] MoE's permute fusion kernels are faster."
      - "[PyTorch] The kernels that quantize to MXFP8 are faster."
      - "[Core] The kernels behind KV caching are faster."
    fixed:
      - "[PyTorch] The normalization output that `LayerNormLinear` returns now has the same shape as its input tensor."
      - "[PyTorch] The modules for FP8 padding and unpadding now work out `align_size` correctly."
      - "[PyTorch] The API for fusible ops, `te.sequential`, has assorted fixes and enhancements."
      - "[PyTorch] MXFP8 MoE, pipeline parallelism and the `DelayedScaling` recipe carry less CPU overhead."
      - "[PyTorch] FP32 tensors are no longer downcast to BF16 by mistake in the multi-tensor Adam kernel."
      - "[PyTorch] FP8 weights are now cached properly when validation runs between steps of training."
      - "[PyTorch] A slower attention backend is no longer picked, through a slip in logic, where a faster one would do."
      - "[PyTorch] Shared libraries are searched for in more paths, which ends various errors in loading them at runtime."
      - "[PyTorch] Running normalization and quantization unfused no longer leads to a use-after-free."
      - "[JAX] Grouped GEMM no longer crashes on CUDA 12.9.1 or later."
      - "[JAX] The build works again with JAX 0.7.0, which broke it by removing `jax.extend.ffi`."

  - version: 0.12.0
    url: https://github.com/NVIDIA/TransformerEngine/releases/tag/v0.12
    added:
      - "[PyTorch] Every module takes a `device` option, `cpu` or `cuda`, so a model can be initialized on the CPU."
      - "[PyTorch] There is a new module, `MultiheadAttention`."
      - "[PyTorch] The `forward` method of `DotProductAttention` takes `attn_mask_type`, so going from causal to non-causal execution, as between training and inference, is easy."
      - "[JAX] FLAX 0.7.1 is now supported."
      - "[JAX] Fused attention now handles a sequence length above 512."
      - "[JAX] FSDP is now supported in both Praxis and FLAX."
      - "[JAX] Praxis can now execute in FP8."
    fixed:
      - "[PyTorch] Results are now reproducible whether or not a run uses activation recomputation."
      - text: Loading a checkpoint no longer sometimes allocates memory on the wrong device.
        component: PyTorch
        refs: [https://github.com/NVIDIA/TransformerEngine/issues/342]
      - "[PyTorch] Frozen weights no longer cause a crash under sequence parallelism."
      - "[PyTorch] Under AMP, the `LayerNorm` and `RMSNorm` modules now behave correctly."
      - "[PyTorch] The state of the random number generator (RNG) is no longer sometimes corrupted by fused attention's cuDNN backend."
    known_issue:
      - text: >-
          Installing FlashAttention v2, on which this release depends, can lead to excessive memory usage.
          To get around the problem, set `MAX_JOBS=1` in the environment while you install Transformer Engine,
          or install FlashAttention v1 first, for instance with `pip install flash-attn==1.0.9`.
        refs: [https://github.com/Dao-AILab/flash-attention/issues/358]
    deprecated:
      - "[PyTorch] `attention_softmax_in_fp32` and `apply_query_key_layer_scaling` are deprecated as arguments of `TransformerLayer`, which by default acts as though both were `True`. A later release will drop them."
      - "[PyTorch] Giving `attn_mask_type` to the constructor of `DotProductAttention` is deprecated, now that it has moved to the `forward` method. A later release will drop the old form."
