"""Converts a SmolLM2 or SmolLM3 model from safetensors to a Q4_0 GGUF file, a few rows at a time and without torch.

convert_to_gguf.py FOLDER OUTPUT    converts
convert_to_gguf.py FOLDER           only checks, from the JSON files, that the model is of these families
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType, TokenType
from numpy.typing import NDArray

ROWS_AT_A_TIME = 1024
STORED_TYPES = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}

Json = dict[str, Any]


@dataclass(frozen=True)
class Tensor:
    name: str
    file: Path
    offset: int
    shape: tuple[int, ...]
    stored_type: str

    @property
    def target_type(self) -> GGMLQuantizationType:
        if len(self.shape) == 1:
            return GGMLQuantizationType.F32
        # The embedding also scores every next token, and suffers most from four bits.
        is_embedding = self.name in ("model.embed_tokens.weight", "lm_head.weight")
        return GGMLQuantizationType.Q8_0 if is_embedding else GGMLQuantizationType.Q4_0


@dataclass(frozen=True)
class Family:
    name: str
    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str


# By the model's type and its tokenizer's first steps, which llama.cpp knows only by name.
FAMILIES = {
    ("llama", "Digits", "ByteLevel"): Family("SmolLM2", gguf.MODEL_ARCH.LLAMA, "smollm"),
    ("smollm3", "Split", "ByteLevel"): Family("SmolLM3", gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}


def read_json(path: Path) -> Json:
    content: Json = json.loads(path.read_bytes())
    return content


def family_of(config: Json, tokenizer: Json) -> Family | None:
    steps = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    return None if config.get("rope_scaling") else FAMILIES.get((config.get("model_type", ""), *steps))


def list_tensors(file: Path) -> list[Tensor]:
    with file.open("rb") as stream:
        header_bytes = int.from_bytes(stream.read(8), "little")
        header = json.loads(stream.read(header_bytes))
    return [
        Tensor(name, file, 8 + header_bytes + entry["data_offsets"][0], tuple(entry["shape"]), entry["dtype"])
        for name, entry in header.items()
        if name != "__metadata__"
    ]


def read_rows(tensor: Tensor, first: int, count: int) -> NDArray[np.float32]:
    dtype = np.dtype(STORED_TYPES[tensor.stored_type])
    width = int(np.prod(tensor.shape[1:]))
    stored = np.fromfile(tensor.file, dtype, count * width, offset=tensor.offset + first * width * dtype.itemsize)
    # bfloat16 is the upper half of a float32.
    values = (stored.astype(np.uint32) << 16).view(np.float32) if tensor.stored_type == "BF16" else stored
    return values.astype(np.float32, copy=False).reshape(count, *tensor.shape[1:])


def quantise(tensor: Tensor, config: Json) -> NDArray[Any]:
    rows = tensor.shape[0]
    pieces = [
        gguf.quantize(read_rows(tensor, first, min(ROWS_AT_A_TIME, rows - first)), tensor.target_type)
        for first in range(0, rows, ROWS_AT_A_TIME)
    ]
    whole: NDArray[Any] = np.concatenate(pieces)
    if not tensor.name.endswith(("q_proj.weight", "k_proj.weight")):
        return whole
    # transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows.
    head_rows = config["hidden_size"] // config["num_attention_heads"]
    return whole.reshape(rows // head_rows, 2, head_rows // 2, -1).swapaxes(1, 2).reshape(whole.shape)


def describe_model(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def read_chat_template(folder: Path) -> str | None:
    file = folder / "chat_template.jinja"
    return (
        file.read_text("utf-8") if file.exists() else read_json(folder / "tokenizer_config.json").get("chat_template")
    )


def describe_tokenizer(writer: gguf.GGUFWriter, config: Json, tokenizer: Json, chat_template: str | None) -> None:
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    # An added token such as <think> is otherwise split into pieces that the model has never seen in its place.
    types = {
        token["content"]: TokenType.CONTROL if token["special"] else TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, TokenType.NORMAL) for token in tokens])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if chat_template:
        writer.add_chat_template(chat_template)


def write_tensors(writer: gguf.GGUFWriter, family: Family, config: Json, tensors: list[Tensor]) -> None:
    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    # Sizes go in the header first, so that only one tensor is ever in memory.
    for tensor in tensors:
        name = names.get_name(tensor.name, try_suffixes=(".weight",))
        if name is None:
            sys.exit(f"The tensor {tensor.name} is not one of {family.name}'s. Name a GGUF file or repository.")
        size = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, tensor.target_type)))
        writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, raw_dtype=tensor.target_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for tensor in tensors:
        writer.write_tensor_data(quantise(tensor, config))
    writer.close()


def main(folder: Path, output: Path | None = None) -> None:
    config, tokenizer = read_json(folder / "config.json"), read_json(folder / "tokenizer.json")
    family = family_of(config, tokenizer)
    if family is None:
        sys.exit("Only SmolLM2 and SmolLM3 models are converted from safetensors. Name a GGUF file or repository.")
    if output is None:
        return
    writer = gguf.GGUFWriter(output, gguf.MODEL_ARCH_NAMES[family.architecture])
    writer.add_name(family.name)
    writer.add_tokenizer_pre(family.pre_tokenizer)
    describe_model(writer, config)
    describe_tokenizer(writer, config, tokenizer, read_chat_template(folder))
    files = sorted(folder.glob("model*.safetensors"))
    write_tensors(writer, family, config, [tensor for file in files for tensor in list_tensors(file)])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
