/** Which package ids a project's own assets and generated entries get. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.dawnsmith.compiler.internal.numbering;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
