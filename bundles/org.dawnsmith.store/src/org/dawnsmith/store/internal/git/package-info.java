/** The user's own Git: starting it, and asking what it has left unmerged. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package org.dawnsmith.store.internal.git;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
