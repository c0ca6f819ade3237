package org.dawnsmith.lua.values;

import java.nio.file.Path;
import org.dawnsmith.lua.syntax.Span;

/** A range in a file. */
public record Location(Path file, Span span) {}
