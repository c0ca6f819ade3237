package org.dawnsmith.model;

/**
 * A value inside a UI resource that a config setting can drive.
 *
 * @param ownerIndex -1 for a comparison, as are {@code componentIndex} and {@code poolOffset}
 * @param guardSha256 shows that the row still means the same
 * @param literalBits the value that the resource itself holds
 */
public record BindingSite(
    String profile,
    int rowOffset,
    int ownerIndex,
    int componentIndex,
    int poolOffset,
    String guardSha256,
    int literalBits,
    String name) {
  public static final String PROPERTY = "cui-property-v1";
  public static final String COMPARISON = "cui-comparison-v1";

  /** Unique within a resource. */
  public String identity() {
    return profile + "/" + ownerIndex + "/" + componentIndex + "/" + rowOffset;
  }
}
