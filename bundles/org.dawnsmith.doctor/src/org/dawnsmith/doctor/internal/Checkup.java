package org.dawnsmith.doctor.internal;

import java.util.List;

/**
 * What was found of one kind of structure. It holds tags, offsets and counts but no game data, so
 * it can be shared.
 *
 * @param mismatches where the game is not as our readers and writers expect
 * @param limits what is as expected, but would be refused or left unchanged in an edit
 */
public record Checkup(String name, long checked, List<Finding> mismatches, List<Finding> limits) {

  /**
   * @param subject a TAG, a KEY or a package id
   */
  public record Finding(String subject, String cause) {}
}
