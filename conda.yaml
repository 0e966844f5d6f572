# The same pins as pyproject.toml. Pathcoder itself runs from the project's folder.
name: pathcoder
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - pip
  - pip:
      - alembic==1.21.0
      - boto3==1.45.15
      - dask[distributed]==2027.1.0
      - filelock==4.7.0
      - gitpython==3.2.1
      - jinja2==3.1.6
      - keras==3.16.0
      - lxml==6.2.1
      - matplotlib==3.11.2
      - mlflow==3.19.0
      - numba==0.68.1
      - numpy==2.5.5
      - openpyxl==3.1.5
      - optuna==5.1.0
      - pandas==3.1.2
      - platformdirs==4.16.0
      - pyarrow==26.0.1
      - pydantic==2.14.4
      - pypdf==7.5.0
      - python-calamine==0.12.0
      - pyyaml==6.0.5
      - rensa==0.5.0
      - scikit-learn==1.10.0
      - scipy==1.18.1
      - sqlalchemy==2.1.11
      - striprtf==0.0.36
      - "tensorflow-cpu==2.22.1; platform_machine == 'x86_64' and sys_platform == 'linux'"
      - "tensorflow==2.22.1; platform_machine != 'x86_64' or sys_platform != 'linux'"
      - threadpoolctl==3.8.0
      - tqdm==4.70.2
      - xlsxwriter==3.3.8
