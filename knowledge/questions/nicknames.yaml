# What people call projects, beyond the names and aliases under which they are followed.

# The names of one project. Any of them finds the project that is followed under another.
same:
  - pytorch torch
  - lightning pytorch-lightning pl ptl
  - kubernetes k8s kube
  - numpy np
  - jax jnp
  - pandas pd
  - xarray xr
  - tensorflow tf
  - scikit-learn sklearn
  - scikit-image skimage
  - matplotlib mpl plt
  - networkx nx
  - seaborn sns
  - ripgrep rg
  - postgresql postgres
  - mongodb mongo
  - typescript ts tsc
  - node nodejs
  - go golang
  - python cpython
  - rust rustc
  - pillow pil
  - opencv cv2 opencv-python
  - beautifulsoup beautifulsoup4 bs4
  - sqlalchemy sqla
  - django-rest-framework djangorestframework drf
  - opentelemetry otel
  - prometheus prom
  - neovim nvim
  - visual-studio-code vscode
  - rails ruby-on-rails ror
  - tailwindcss tailwind
  - react-native rn
  - huggingface-hub hf-hub
  - flash-attention flash-attn
  - megatron-lm megatron megatron-core mcore
  - tensorrt trt
  - tensorrt-llm trtllm
  - onnxruntime ort
  - protobuf protoc
  - grpc grpcio
  - python-dateutil dateutil
  - psycopg psycopg3
  - github-cli gh

# Widely used projects. A question about one of these that is not followed is not answered from another's
# notes. Any other name is recognised by where it stands, as in "what's new in Loom 2.1?".
well_known: >-
  aiohttp airflow alembic angular ansible anyio apache argocd arrow astro astropy attrs axios babel bazel bokeh
  boto3 botocore bootstrap bun cargo celery certifi clang cmake conda containerd cryptography cupy curl cypress cython
  dask datasets deepspeed deno diffusers django docker duckdb elasticsearch electron emacs envoy esbuild eslint etcd
  fastapi fastify ffmpeg flake8 flask flutter gcc git gradio gradle grafana gunicorn h5py hadoop helm httpx hugo
  hypothesis ipython isort istio jackson java jenkins jest jinja jinja2 jquery jupyter jupyterlab kafka keras kotlin
  kubectl langchain laravel lightgbm llvm lodash lxml marshmallow maven mlflow mocha mypy mysql nccl nestjs nextjs nginx
  nltk npm numba nuxt ollama onnx openai openssl paramiko php pip playwright plotly pnpm podman poetry polars prettier
  prisma psycopg2 puppeteer pyarrow pydantic pygments pylint pyright pyspark pytest pyyaml rabbitmq react redis redux
  rollup ruby ruff scipy scrapy selenium sentry serde setuptools spacy spark sphinx spring sqlite starlette
  statsmodels streamlit svelte sympy terraform tokio torchvision tornado tox tqdm traefik transformers triton twisted
  typer urllib3 uv uvicorn vite vitest vllm vue webpack werkzeug xgboost yarn zarr zod
