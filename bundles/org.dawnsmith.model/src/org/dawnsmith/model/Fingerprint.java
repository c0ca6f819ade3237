package org.dawnsmith.model;

import org.dawnsmith.packages.TagData;

/** Identifies bytes without holding them. */
public record Fingerprint(String sha256, long size) {
  /** The SHA-256 and the length of a tag's bytes. */
  public static Fingerprint of(TagData data) {
    return new Fingerprint(data.sha256(), data.length());
  }
}
