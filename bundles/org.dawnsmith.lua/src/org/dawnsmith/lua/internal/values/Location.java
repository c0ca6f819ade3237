package org.dawnsmith.lua.internal.values;

import java.nio.file.Path;
import org.dawnsmith.lua.internal.syntax.Span;

/** A range in a file. */
public record Location(Path file, Span span) {}
