"""Effects and music: `catalogue` names them, `synth` builds them, `encoding` packs them."""
