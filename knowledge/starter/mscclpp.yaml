# The facts of MSCCL++'s plan for 0.3.0, restated. These are not the project's own words.
project: MSCCL++
aliases: [mscclpp]
url: https://github.com/microsoft/mscclpp
releases:
  - version: 0.3.0
    date: 2023-10-11
    url: https://github.com/microsoft/mscclpp/releases/tag/v0.3.0
    added:
      - {component: Semaphore, text: "Waiting on a semaphore can now be given a timeout.", refs: [161]}
      - {component: Python, text: "The host-side interfaces add Python bindings.", refs: [125]}
      - {component: Python, text: "Every device component has `.def_prop_ro`, which lets it be handed to a GPU kernel.", refs: [144]}
      - component: Configuration
        text: "More can be configured: the FIFO size, the tail flush, and values once set by `#define`, which are now arguments."
        refs: [138, 149, 150]
      - component: Interfaces
        text: New `Context` and `Endpoint` classes set up a connection with no bootstrap, for uses that have no `Communicator`.
        refs: [166]
      - {component: Debugging Tool, text: "`POLL_PRINT_ON_STUCK` is now available for debugging.", refs: [142]}
    changed:
      - component: Interfaces
        text: On the GPU side, `put()`, `get()`, `putPackets()` and `getPackets()` now have matching argument lists.
        refs: [158]
      - {component: Interfaces, text: "A `ProxyChannel` is now built from shared pointers.", refs: [184]}
    fixed:
      - {text: "Semaphore ownership is corrected: one is kept alive for as long as its `SmChannel` is.", refs: [131]}
      - {text: "Device functions now have a file of their own, and the interfaces of device handles changed with that.", refs: [139, 142]}
      - {text: "`__CUDA_ARCH__` takes the place of `__CUDACC__` everywhere.", refs: [143]}
      - {text: "An occasional \"Address in use\" error from the bootstrap's `initialize()` is gone.", refs: [163]}
      - {text: "Compilation no longer fails in a debug build (`CMAKE_BUILD_TYPE=Debug`).", refs: [174]}
    performance:
      - {component: Latency, text: "AllReduce on a single node has lower latency.", refs: [164]}
    docs:
      - {text: "The guidelines for installing are brought up to date.", refs: [159]}
    other:
      - {component: Unit Tests, text: "The Python code now has unit tests.", refs: [134]}
      - {component: Unit Tests, text: "The suite of unit tests is larger.", refs: [115]}
    deferred:
      - {component: Interfaces, text: "A tile-based API for communication on the GPU side was put off to the next version.", refs: [145]}
      - {component: SmChannel, text: "Better `sm_channel` constructors were put off to the next version.", refs: [148]}
      - {component: Debugging Tool, text: "NPKit support is broken, and its planned repair was not ticked off."}
      - {component: Docs, text: "Fresh performance numbers for the README, for which help is wanted, were put off to the next version."}
