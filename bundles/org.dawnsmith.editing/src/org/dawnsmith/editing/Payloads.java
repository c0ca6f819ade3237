package org.dawnsmith.editing;

import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.DeltaJson;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.delta.Delta;

/** The payload files of a project, with those that are not written yet or no longer there. */
record Payloads(ProjectFolder folder, Map<String, byte[]> inMemory) {
  byte[] read(String path) {
    byte[] bytes = inMemory.get(path);
    return bytes != null ? bytes : folder.payload(path);
  }

  /** The bytes of an asset that is stored whole. */
  byte[] readVerified(String path, Fingerprint expected) {
    byte[] bytes = read(path);
    if (bytes.length != expected.size() || !Sha256.of(bytes).equals(expected.sha256())) {
      throw Refusal.in(
          folder.resolve(path),
          "its bytes are not the ones that the manifest records; restore it from Git or a backup");
    }
    return bytes;
  }

  /** A delta, checked as far as is possible without the game. */
  Delta delta(String path, Fingerprint original, Fingerprint result) {
    byte[] bytes = read(path);
    Delta delta = DeltaJson.read(folder.root().resolve(path), bytes);
    if (!original.equals(new Fingerprint(delta.baseSha256(), delta.baseLength()))
        || !result.equals(new Fingerprint(delta.resultSha256(), delta.resultLength()))) {
      throw Refusal.in(
          folder.resolve(path),
          "the delta's sizes or hashes are not the ones that the manifest records; restore it from Git or a backup");
    }
    return delta;
  }

  /** The result of a delta over an installed tag. */
  byte[] applied(
      String path, Fingerprint original, Fingerprint result, Tag tag, Installation game) {
    if (game.find(tag).isEmpty()) {
      throw Refusal.about(
          tag,
          "a delta of the project was made from this tag, but the tag is not in the game. Use the game that it was made with, or revert it");
    }
    byte[] installed = game.readOnce(tag);
    try {
      // The delta checks the original's hash, so that is taken here only to explain a failure.
      Delta delta = delta(path, original, result);
      return DeltaJson.applying(folder.resolve(path), () -> delta.applyInPlace(installed));
    } catch (Refusal e) {
      throw Fingerprint.of(TagData.wrap(tag, game.readOnce(tag))).equals(original)
          ? e
          : changedOriginal(tag);
    }
  }

  static Refusal changedOriginal(Tag tag) {
    return Refusal.about(
        tag,
        "the installed bytes are not the ones that the project's delta was made from. Use the game that it was made with, or revert it");
  }
}
