"""The sound effects: `catalogue` names them, `synth` builds them, `encoding` packs them."""
