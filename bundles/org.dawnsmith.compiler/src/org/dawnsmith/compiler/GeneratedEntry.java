package org.dawnsmith.compiler;

import org.dawnsmith.packages.Tag;

/** An entry that a rule made. It loads whenever its installed source does. */
public record GeneratedEntry(Tag tag, String id, String name, Tag source) {}
