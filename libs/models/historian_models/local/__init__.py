"""Any server that speaks Chat Completions, such as llama.cpp, Ollama or vLLM."""
