"""Prints each YAML file that a JSON Schema rejects. Usage: validate.py SCHEMA FILE..."""
import json
import sys

import jsonschema
import yaml


def main(schema_path: str, paths: list[str]) -> None:
    with open(schema_path, encoding="utf-8") as file:
        schema = json.load(file)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for path in paths:
        with open(path, encoding="utf-8") as file:
            error = next(validator.iter_errors(yaml.load(file, yaml.CSafeLoader)), None)
        if error is not None:
            print(f"{path}: {list(error.absolute_path)}: {error.message[:200]}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
